// All that `src/game/platform/browser/page.rs` asks of the page.
//
// Workers load these too, with the game, so none may touch the page as it loads.

export { editLine } from "./clipboard.js";
export { announceFirstScreen } from "./cover.js";
export { setTyping } from "./keys.js";
export { onNews } from "./news.js";
export { noteWhereabouts, startAgain } from "./restart.js";
export { askToKeep, guardLeaving, siteAddress } from "./site.js";
export { chooseFiles, download } from "./transfer.js";
