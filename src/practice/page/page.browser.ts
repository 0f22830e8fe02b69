import { goBack } from "./dom.ts";
import "./page.css";
import "./chat.css";
import { act, notice, warn } from "./act.ts";
import { Chat } from "./chat.ts";
import { Composer } from "./composer.ts";
import { button, h, openDialog, whileBusy } from "./dom.ts";
import type { News, PageState, Place } from "./protocol.ts";
import { formatTime, refreshTimes } from "./rich-text.ts";
import { follow, now } from "./session.ts";
import { startButtons } from "./start.ts";

const PLACES: Place[] = ["channel", "dm"];
const TICK_MS = 20_000;
const clock = h("b", { role: "timer" });
const offline = h("div", { class: "notice", role: "status" });

let chats: Record<Place, Chat> | undefined;
let unfollow = (): void => {};

function tick(): void {
  clock.textContent = formatTime(now(), "F");
  refreshTimes();
}

function openPracticeMenu(scene: PageState, showChannel: () => void): void {
  const advance = (span: "hour" | "day" | "week"): HTMLElement => {
    const control: HTMLElement = button("button style-2", `+1 ${span}`, () =>
      whileBusy(control, async () => (await act(scene, { kind: "advance", span })) || dialog.close()),
    );
    return control;
  };
  const start = startButtons(scene, () => {
    dialog.close();
    showChannel();
  });
  const dialog = openDialog(
    "sheet",
    "Practice menu",
    h(
      "div",
      { class: "fields" },
      h("div", { class: "field" }, h("small", {}, "Move the clock to see reminders and deadlines."), clock),
      h("div", { class: "row" }, advance("hour"), advance("day"), advance("week")),
      h("hr"),
      ...start,
      h("small", {}, "This is the real bot, talking to a stand-in for Discord on this computer. Nothing leaves it."),
    ),
  );
}

function layOut(scene: PageState): Record<Place, Chat> {
  const { me, users, bot, channel } = scene;
  const show = (place: Place): void => {
    sessionStorage.setItem("place", place);
    for (const it of PLACES) {
      made[it].setOpen(it === place);
      composers[it].node.hidden = it !== place;
    }
  };
  const welcome = (title: string, text: string, ...actions: HTMLElement[]): HTMLElement =>
    h(
      "div",
      { class: "welcome" },
      h("img", { src: "/icon.svg", alt: "" }),
      h("h1", {}, title),
      h("p", {}, text),
      ...actions,
    );
  const invitation = welcome(
    bot.name,
    "Play a campaign against computer houses. The fleets are ready.",
    ...startButtons(scene),
  );
  const made = {
    channel: new Chat(scene, `# ${channel.name}`, invitation, () => show("channel")),
    dm: new Chat(scene, "Bot DM", welcome(`DM with ${bot.name}`, "Your secret orders and reports go here."), () =>
      show("dm"),
    ),
  };
  const composers = { channel: new Composer(scene, "channel"), dm: new Composer(scene, "dm") };
  const switcher = h(
    "select",
    { "aria-label": "Playing as" },
    ...users.map(({ id, name }) => h("option", { value: id, selected: id === me.id }, name)),
  );
  switcher.addEventListener("change", () => become(switcher.value));

  document.body.replaceChildren(
    h("p", { class: "disclaimer" }, "A practice server on your computer. This is not Discord."),
    h(
      "nav",
      {},
      h("div", { role: "tablist", "aria-label": "Channels" }, made.channel.tab, made.dm.tab),
      h("label", {}, h("small", {}, "Playing as"), switcher),
      button("round", "☰", () => openPracticeMenu(scene, () => show("channel")), { "aria-label": "Practice menu" }),
    ),
    h(
      "main",
      {},
      h("div", { class: "chats" }, made.channel.node, made.dm.node),
      offline,
      notice,
      composers.channel.node,
      composers.dm.node,
    ),
  );
  show(sessionStorage.getItem("place") === "dm" ? "dm" : "channel");
  return made;
}

function hear(news: News): void {
  if (news.kind === "scene") {
    offline.replaceChildren();
    chats = layOut(news.scene);
    for (const message of news.messages) chats[message.place].put(message);
  } else if (news.kind === "message") chats?.[news.message.place].put(news.message);
  for (const chat of Object.values(chats ?? {})) {
    if (news.kind === "deleted") chat.delete(news.id);
    chat.countUnread();
  }
  tick();
}

function become(userId: string): void {
  unfollow();
  sessionStorage.setItem("user", userId);
  notice.replaceChildren();
  // Nothing can be pressed as the earlier user while the new one's messages are on their way.
  document.body.replaceChildren(offline);
  unfollow = follow(userId, hear, () => {
    offline.textContent = "The practice server has stopped. This page carries on once it is back.";
  });
}

window.addEventListener("unhandledrejection", ({ reason }) =>
  warn(reason instanceof Error ? reason.message : String(reason)),
);
window.addEventListener("popstate", goBack);
setInterval(tick, TICK_MS);
become(sessionStorage.getItem("user") ?? "");
