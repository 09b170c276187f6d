// Loaded into the server under test. Answers any message with the heap that a collection leaves.
import process from 'node:process';

process.on('message', () => {
  globalThis.gc();
  process.send(process.memoryUsage().heapUsed);
});
process.channel.unref();
