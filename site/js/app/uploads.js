// A change to a group goes to the relays from whichever screen made it, or else when the page is next open.
import { events, store } from "../services/instances.js";
import { reportNotLoaded } from "../services/navigation.js";

const upload = () => import("../services/sync.js").then((sync) => sync.step(), reportNotLoaded);

export function uploadChanges() {
  events.addEventListener("group-changed", upload);
  events.addEventListener(
    "opened",
    () => Object.keys(store.readAll()).some((key) => key.startsWith("unsent:")) && upload(),
  );
}
