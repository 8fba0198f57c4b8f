// Downloads the game, and unpacks and compiles it as it comes. It is unpacked here, so that a host need know nothing of
// compression.

import initUnpacker, { BrotliStreamResultCode as Code, DecompressStream } from "./brotli_dec_wasm.js";
import { showProgress } from "./cover.js";

const PIECE_BYTES = 1 << 20;

/** @returns {Transformer<Uint8Array, Uint8Array>} */
function unpacking() {
  const unpacker = new DecompressStream();
  let [received, code] = [0, Code.NeedsMoreInput];
  return {
    transform(packed, onward) {
      received += packed.length;
      // The rest is starting up.
      showProgress((0.9 * received) / Number(document.body.dataset.bytes));
      do {
        const piece = unpacker.decompress(packed, PIECE_BYTES);
        onward.enqueue(piece.buf);
        [code, packed] = [piece.code, packed.subarray(piece.input_offset)];
        piece.free();
      } while (code === Code.NeedsMoreOutput);
    },
    flush() {
      unpacker.free();
      if (code !== Code.ResultSuccess) throw new TypeError("game.bin is cut short");
    },
  };
}

async function download() {
  const [response] = await Promise.all([fetch(new URL("game.bin", import.meta.url)), initUnpacker()]);
  if (!response.ok || !response.body) throw new TypeError(`game.bin: status ${response.status}`);
  const program = response.body.pipeThrough(new TransformStream(unpacking()));
  return WebAssembly.compileStreaming(new Response(program, { headers: { "Content-Type": "application/wasm" } }));
}

/** The page loads this module first and by itself, so the download waits for no other. */
export const program = download();
// Whoever awaits it reports the fault.
program.catch(() => {});
