// The script of 404.html, which a host such as GitHub Pages sends for any path that names no file.
import { repairedAddress } from "./app/escaped-link.js";

const repaired = repairedAddress(location.href);
if (repaired) location.replace(repaired);
