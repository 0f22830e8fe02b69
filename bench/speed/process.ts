import { readFileSync } from "node:fs";

// From Linux's /proc. A process that has ended reads as 0.

function read(pid: number, file: string): string {
  try {
    return readFileSync(`/proc/${pid}/${file}`, "utf8");
  } catch {
    return "";
  }
}

const megabytesIn = (pid: number, field: string): number =>
  Number(new RegExp(`${field}:\\s*(\\d+)`).exec(read(pid, "status"))?.[1] ?? 0) * 1.024e-3;

export const residentMegabytes = (pid: number): number => megabytesIn(pid, "VmRSS");

export const peakMegabytes = (pid: number): number => megabytesIn(pid, "VmHWM");

/** The main thread's processor time, to which other programs on the machine add little. */
export const mainThreadMs = (pid: number): number => Number(read(pid, `task/${pid}/schedstat`).split(" ")[0]) / 1e6;

export const childrenOf = (pid: number): number[] =>
  (read(pid, `task/${pid}/children`).match(/\d+/g) ?? []).map(Number);
