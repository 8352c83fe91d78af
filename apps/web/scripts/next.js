// Next's own command, with telemetry off on every system and however it is started.
process.env.NEXT_TELEMETRY_DISABLED = "1";
await import("next/dist/bin/next");
