import { mountShell } from "../shell.js";

mountShell("index");
