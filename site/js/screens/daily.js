// How a daily deal went.
import { device } from "../services/instances.js";

export const loadDailyResult = () => device.ask("daily-result", {});
