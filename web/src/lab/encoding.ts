// Names the encoding of a file. The build gives this jschardet's separate modules, since its bundle hides the stages.
import { detect } from "jschardet-modules/chardet.js";
import { _internal as stages } from "jschardet-modules/pipeline/orchestrator.js";

// The last stage guesses the language, which the lab does not ask for. It unpacks 23 MB of tables,
// and takes most of the time for a small file.
stages.fillLanguages = (_, results) => results;

const encodingOf = (bytes: Uint8Array) => detect(bytes, { preferSuperset: true, maxBytes: bytes.length }).encoding ?? "";

/** The files lie end to end in the bytes. */
export function encodingsOf(bytes: Uint8Array, lengths: number[]): string[] {
  let end = 0;
  return lengths.map((length) => {
    end += length;
    return encodingOf(bytes.subarray(end - length, end));
  });
}
