// A browser inside another app keeps storage of its own, has no way to the home screen, and may close the page
// as soon as its user looks at a chat. WhatsApp's says WA4A or WAiOS, sometimes without Android's "wv".
const SIGNS = /\bWA(4A|iOS)\/|Instagram|FBAN|FBAV|FB_IAB|musical_ly|Snapchat|\bLine\/|; wv\)/;

export const isInApp = (userAgent = navigator.userAgent) => SIGNS.test(userAgent);
