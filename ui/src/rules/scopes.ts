import type { Scope } from "../bindings/Scope";

/** The scopes in which people write their own rules. */
export const RULE_SCOPES: Scope[] = ["user", "project", "local"];
