import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { uptime } from "node:os";

/** Whether some process has this id. */
export function exists(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

/** The tick at which a process started, which tells it from a later one with its id. Only Linux says; elsewhere this is empty. */
export function startTickOf(pid: number): string {
  try {
    const stat = readFileSync(`/proc/${pid}/stat`, "utf8");
    const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
    return fields[0] === "Z" ? "ended" : fields[19];
  } catch {
    return "";
  }
}

function ask(program: string, ...args: string[]): string {
  try {
    const env = { ...process.env, LC_ALL: "C", TZ: "UTC" };
    return execFileSync(program, args, { env, encoding: "utf8", stdio: "pipe", timeout: 10_000, windowsHide: true });
  } catch {
    return "";
  }
}

/** When a process started, rounded down to the second. If the system will not say, when the computer did. It runs a program. */
export function startTimeOf(pid: number): number {
  const inWindows = `(Get-CimInstance Win32_Process -Filter 'ProcessId=${pid}').CreationDate.ToUniversalTime().ToString('r')`;
  const answer =
    process.platform === "win32"
      ? ask("powershell.exe", "-NoProfile", "-Command", inWindows)
      : `${ask("ps", "-o", "lstart=", "-p", String(pid)).trim()} GMT`;
  return Date.parse(answer.trim()) || Date.now() - 1000 * uptime();
}
