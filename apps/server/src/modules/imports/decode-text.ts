import { isUtf8 } from 'node:buffer';
import { unreadableFile } from './errors';

const SAVE_AS_CSV = 'Save it as CSV (File, Save As, "CSV UTF-8") and import that.';
const SNIFFED_BYTES = 1024;
const MAX_STRAY_ZEROS = 2;
const LINE_FEED = 0x0a;
const CARRIAGE_RETURN = 0x0d;

const OTHER_FORMATS = [
  { signature: '504b0304', name: 'an Excel, Numbers or zip file' },
  { signature: 'd0cf11e0', name: 'an Excel workbook' },
  { signature: '25504446', name: 'a PDF' },
  { signature: '1f8b', name: 'a compressed archive' },
  { signature: 'fffe0000', name: 'saved as UTF-32' },
  { signature: '0000feff', name: 'saved as UTF-32' },
];

/** Streaming mode matters: without it, some Node versions read Windows-1252 as Latin-1. */
function decoderFor(encoding: string): (bytes: Uint8Array) => string {
  const decoder = new TextDecoder(encoding);
  return (bytes) => decoder.decode(bytes, { stream: true }) + decoder.decode();
}

/** Without a byte-order mark, UTF-16 shows as a zero in every other byte. */
function findUtf16(start: Buffer): string | undefined {
  const mark = start.toString('hex', 0, 2);
  const zerosAt = (parity: number): number =>
    start.filter((byte, index) => byte === 0 && index % 2 === parity).length;
  if (mark === 'fffe' || zerosAt(1) > start.length / 4) return 'utf-16le';
  if (mark === 'feff' || zerosAt(0) > start.length / 4) return 'utf-16be';
  return undefined;
}

/** Line by line, because rows added in an older program leave a file in two encodings. */
function decodeLegacy(bytes: Buffer): string {
  const isClassicMac = !bytes.includes(LINE_FEED) && bytes.includes(CARRIAGE_RETURN);
  if (isClassicMac) return decoderFor('macintosh')(bytes);
  const decodeWindows = decoderFor('windows-1252');
  return bytes.toString('latin1').replace(/^.*[\x80-\xff].*$/gm, (line) => {
    const lineBytes = Buffer.from(line, 'latin1');
    return isUtf8(lineBytes) ? lineBytes.toString() : decodeWindows(lineBytes);
  });
}

/** The text of a file saved as UTF-8, UTF-16, Windows-1252 or by Excel for Mac. */
export function decodeText(bytes: Buffer): string {
  const start = bytes.subarray(0, SNIFFED_BYTES);
  const format = OTHER_FORMATS.find(({ signature }) => start.toString('hex').startsWith(signature));
  if (format) throw unreadableFile(`This file is ${format.name}. ${SAVE_AS_CSV}`);

  const utf16 = findUtf16(start);
  if (utf16) return decoderFor(utf16)(bytes);
  if (start.filter((byte) => byte === 0).length > MAX_STRAY_ZEROS)
    throw unreadableFile(`This is not a text file. ${SAVE_AS_CSV}`);
  const text = isUtf8(bytes) ? bytes.toString() : decodeLegacy(bytes);
  return text.replace(/^\uFEFF+/, '');
}
