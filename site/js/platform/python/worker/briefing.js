/** @type {import("../worker-messages.js").Briefing} */
export const briefing = JSON.parse(self.name);
