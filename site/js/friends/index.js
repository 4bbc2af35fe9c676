// The ways into play between devices, which loads on demand and in one piece. See docs/friends.md.
export { keepRounds } from "./ui/history.js";
export { playWithFriends, resumeHosting } from "./ui/hosting.js";
export { followInvitation, returnToRoom } from "./ui/joining.js";
export { openRelays } from "./ui/relays.js";
