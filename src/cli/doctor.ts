import { Checkup } from "../discord/checkup.ts";
import { DISCORD_API } from "../discord/client.ts";
import { StartupError } from "../platform/startup-error.ts";
import { printable } from "../render/data/verify.ts";
import { count } from "../render/text.ts";
import { DMS_STOPPED } from "../service/mail/refusal-codes.ts";
import { checkDatabase } from "../store/checkup.ts";
import { misplacedToken, readSettings, type Settings } from "./settings.ts";

/** Discord gives the time to the second, and its answer takes a while to come. */
const CLOCK_SLACK_MS = 5000;

/** Prints a line for each check as it is made. */
class Findings {
  hasFailed = false;

  pass(subject: string, text: string): void {
    console.log(printable(`ok    ${subject}: ${text}`));
  }

  fail(subject: string, text: string): void {
    this.hasFailed = true;
    console.log(printable(`FAIL  ${subject}: ${text}`));
  }

  skip(subject: string): void {
    console.log(`--    ${subject}: not checked without a working token.`);
  }

  /** Gives nothing if the work fails in a way that the host can put right. */
  async attempt<T>(subject: string, work: () => T | Promise<T>): Promise<T | undefined> {
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof StartupError)) throw error;
      this.fail(subject, error.message);
      return undefined;
    }
  }
}

function checkApplication(findings: Findings, { name, portalFaults, clockAheadMs }: Checkup): void {
  findings.pass("Token", `Discord knows it as ${name}.`);
  for (const fault of portalFaults) findings.fail("Application", fault);
  if (portalFaults.length === 0) findings.pass("Application", "its settings in the Developer Portal suit the bot.");
  if (clockAheadMs === undefined) return;
  const gap = `${count(Math.round(Math.abs(clockAheadMs) / 1000), "second")} ${clockAheadMs > 0 ? "ahead of" : "behind"}`;
  if (Math.abs(clockAheadMs) <= CLOCK_SLACK_MS) findings.pass("Clock", "it agrees with Discord's.");
  else
    findings.fail(
      "Clock",
      `it is ${gap} Discord's, which upsets deadlines: have this machine set its time automatically.`,
    );
}

/** `inviteUrl` is there if Discord took the token. */
export async function runChecks(settings: Settings): Promise<{ hasFailed: boolean; inviteUrl: string | undefined }> {
  const { DISCORD_TOKEN: token, DISCORD_API_URL: apiUrl = DISCORD_API, DATABASE_PATH: path } = settings;
  const findings = new Findings();
  if (!token) findings.fail("Token", misplacedToken() ?? "there is no DISCORD_TOKEN: the setup command asks for it.");
  const discord = token ? await findings.attempt("Token", () => Checkup.open(token, apiUrl)) : undefined;
  if (discord) checkApplication(findings, discord);
  else findings.skip("Application, clock and channels");

  const stored = await findings.attempt("Database", () => {
    const report = checkDatabase(path);
    const state = report
      ? `is sound, with ${count(report.running.length, "running campaign")}`
      : "will be made at the first start";
    findings.pass("Database", `${path} ${state}.`);
    return report;
  });
  if (stored?.refusals.includes(DMS_STOPPED))
    findings.fail("DMs", "Discord has stopped the bot from sending them (20026): appeal to Discord's support.");
  for (const { name, guildId, channelId } of discord ? (stored?.running ?? []) : []) {
    const fault = await discord?.channelFault(guildId, channelId);
    if (fault) findings.fail(`Campaign ${name}`, fault);
    else findings.pass(`Campaign ${name}`, "the bot can post in its channel.");
  }
  return { hasFailed: findings.hasFailed, inviteUrl: discord?.inviteUrl };
}

/** Gives the exit status. */
export const doctor = async (): Promise<number> => ((await runChecks(readSettings())).hasFailed ? 1 : 0);
