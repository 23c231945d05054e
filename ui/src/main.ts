import { mount } from "svelte";
import App from "./App.svelte";
import { session } from "./lib/session.svelte";
import "./styles/base.css";

// The first paint is the filled screen: Rust has resolved the project while the web view started.
void session.begin().then(() => mount(App, { target: document.body }));
