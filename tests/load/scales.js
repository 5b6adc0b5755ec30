// Loaded into a server under test. Each line of input asks what it holds, in megabytes.
process.stdin.on('data', () => {
  for (let pass = 0; pass < 3; pass++) globalThis.gc();
  const { heapUsed, external, rss } = process.memoryUsage();
  console.log(JSON.stringify({ heldMb: (heapUsed + external) / 1e6, residentMb: rss / 1e6 }));
});
