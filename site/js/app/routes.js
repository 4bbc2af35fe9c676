// Everything that loads on demand, by the name that `go` takes.
import { DATA } from "./routes/data.js";
import { FRIENDS } from "./routes/friends.js";
import { GAME } from "./routes/game.js";
import { GROUP } from "./routes/group.js";
import { SCORE } from "./routes/score.js";
import { SETUP } from "./routes/setup.js";
import { STUDY } from "./routes/study.js";

export const ROUTES = { ...GAME, ...SETUP, ...STUDY, ...DATA, ...SCORE, ...FRIENDS, ...GROUP };
