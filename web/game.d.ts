// What wasm-bindgen writes into `game.js`.

export default function init(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
export function play(width: number, height: number, fragment: string, whereabouts?: string): void;
export function runErrand(entry: number, question: Uint8Array): Uint8Array;
