// Downloads the game, and unpacks and compiles it as it comes. It is unpacked here, so that a host need know nothing of
// compression.

import { showProgress } from "./cover.js";

const PIECE_BYTES = 1 << 20;

function counter() {
  let received = 0;
  return new TransformStream({
    transform(piece, onward) {
      received += piece.length;
      // The rest is starting up.
      showProgress((0.9 * received) / Number(document.body.dataset.bytes));
      onward.enqueue(piece);
    },
  });
}

async function ownUnpacker() {
  const { default: init, BrotliStreamResultCode: Code, DecompressStream } = await import("./brotli_dec_wasm.js");
  await init();
  const stream = new DecompressStream();
  let code = Code.NeedsMoreInput;
  return new TransformStream({
    transform(packed, onward) {
      do {
        const piece = stream.decompress(packed, PIECE_BYTES);
        onward.enqueue(piece.buf);
        [code, packed] = [piece.code, packed.subarray(piece.input_offset)];
        piece.free();
      } while (code === Code.NeedsMoreOutput);
    },
    flush() {
      stream.free();
      if (code !== Code.ResultSuccess) throw new TypeError("game.bin is cut short");
    },
  });
}

/** The browser's is quicker, where it knows Brotli. */
function unpacker() {
  try {
    return new DecompressionStream(/** @type {CompressionFormat} */ ("brotli"));
  } catch {
    return ownUnpacker();
  }
}

async function download() {
  const [response, unpacking] = await Promise.all([fetch(new URL("game.bin", import.meta.url)), unpacker()]);
  if (!response.ok || !response.body) throw new TypeError(`game.bin: status ${response.status}`);
  const program = response.body.pipeThrough(counter()).pipeThrough(unpacking);
  return WebAssembly.compileStreaming(new Response(program, { headers: { "Content-Type": "application/wasm" } }));
}

/** The page loads this module first and by itself, so the download waits for no other. */
export const program = download();
// Whoever awaits it reports the fault.
program.catch(() => {});
