// What lies over the canvas: the loading bar, or the reason that there is no game.

const FAULTS = {
  webAssembly: {
    en: "The game needs WebAssembly, which this browser lacks or has switched off.",
    es: "El juego necesita WebAssembly, que este navegador no tiene o ha desactivado.",
  },
  graphics: {
    en: "The game needs WebGL 2, which this browser lacks or has switched off. Try turning on graphics acceleration in its settings.",
    es: "El juego necesita WebGL 2, que este navegador no tiene o ha desactivado. Prueba a activar la aceleración gráfica en sus ajustes.",
  },
  old: {
    en: "This browser is too old for the game. One from 2023 or later will do.",
    es: "Este navegador es demasiado antiguo para el juego. Sirve uno de 2023 o posterior.",
  },
  download: {
    en: "The game could not be downloaded. Check the connection, and reload the page.",
    es: "No se pudo descargar el juego. Revisa la conexión y recarga la página.",
  },
  stopped: {
    en: "The game had to stop. Reload the page to go on from your last save.",
    es: "El juego tuvo que detenerse. Recarga la página para seguir desde lo último guardado.",
  },
};

/** @param {string} selector */
export const find = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

/** @param {number} share From 0 to 1. */
export function showProgress(share) {
  /** @type {HTMLProgressElement} */ (find("progress")).value = share;
}

/**
 * The first fault stays, since later ones follow from it.
 * @param {keyof typeof FAULTS} fault
 */
export function showFault(fault) {
  find("#fault").textContent ||= FAULTS[fault][navigator.language.startsWith("es") ? "es" : "en"];
  find("progress").hidden = true;
  find("#cover").hidden = false;
}

let isWaiting = false;

/** Until the page is loaded again. */
export function showWaiting() {
  isWaiting = true;
  find("progress").removeAttribute("value");
  find("#cover").hidden = false;
}

/** @type {(value?: unknown) => void} */
let haveFirstScreen;
export const firstScreen = new Promise((resolve) => (haveFirstScreen = resolve));

export function announceFirstScreen() {
  const uncover = () => (find("#cover").hidden = !isWaiting && !find("#fault").textContent);
  // Two frames on, it has been drawn.
  requestAnimationFrame(() => requestAnimationFrame(() => haveFirstScreen(uncover())));
}
