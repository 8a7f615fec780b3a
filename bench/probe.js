// Loaded into each server under test, to report its own CPU time and memory.
process.on("message", () => {
  const { user, system } = process.cpuUsage();
  process.send({
    cpuMs: (user + system) / 1000,
    rssMb: process.memoryUsage.rss() / 2 ** 20,
    peakMb: process.resourceUsage().maxRSS / 1024,
  });
});
process.on("disconnect", () => process.exit());
