import decode from 'heic-decode';
import { parentPort, workerData } from 'node:worker_threads';

const { original, mostPixels } = workerData as { original: Uint8Array; mostPixels: number };

// The library's types leave out the size, which it knows before decoding.
const images = await decode.all({ buffer: original });
const [image] = images as ((typeof images)[number] & { width: number; height: number })[];
if (!image || image.width * image.height > mostPixels) throw new Error('Too large to decode');
const pixels = await image.decode();
parentPort?.postMessage(pixels, [pixels.data.buffer as ArrayBuffer]);
