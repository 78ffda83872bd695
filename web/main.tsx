import { render } from "preact";
import { keepKey } from "./shell/api.js";
import { App } from "./shell/app.js";

keepKey();
render(<App />, document.body);
