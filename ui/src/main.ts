import { mount } from "svelte";
import App from "./App.svelte";
import { errorText } from "./lib/call";
import { session } from "./lib/session.svelte";
import "./styles/base.css";
import { loadFonts } from "./styles/fonts";

// The first paint is the filled screen: Rust has resolved the project while the web view started.
void Promise.all([session.begin(), loadFonts()]).then(
  () => mount(App, { target: document.body }),
  (error) => document.body.append(errorText(error)),
);
