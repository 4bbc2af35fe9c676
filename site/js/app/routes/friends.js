export const FRIENDS = {
  friends: async () => (await import("../../scenes/friends/entering.js")).playWithFriends,
  room: async () => (await import("../../scenes/friends/entering.js")).enterRoom,
  "leave-room": async () => (await import("../../scenes/friends/coming-and-going.js")).leaveRoom,
  "resume-hosting": async () => (await import("../../scenes/friends/entering.js")).resumeHosting,
  relays: async () => (await import("../../screens/friends/relays.js")).openRelays,
};
