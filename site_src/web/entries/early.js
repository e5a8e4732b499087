// In the head of a calculator's page: Python starts while the page is laid out and its scripts run.
import { prepare } from "../runtime/client.js";

const { root = "", runtime = "", game = "" } = document.currentScript?.dataset ?? {};
prepare({ root: new URL(root, document.baseURI).href, runtime: JSON.parse(runtime) }, game);
