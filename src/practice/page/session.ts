import type { Action, ActionResult, News, PageState, PageUpload } from "./protocol.ts";

const RETRY_MS = 1000;
let clockOffset = 0;

/** The practice clock, which may be weeks ahead of the real one. */
export const now = (): number => Date.now() + clockOffset;

/** Follows one user's news, across restarts of the server, until the returned function is called. */
export function follow(userId: string, hear: (news: News) => void, lost: () => void): () => void {
  let socket: WebSocket;
  let retry: number | undefined;
  const connect = (): void => {
    socket = new WebSocket(`ws://${location.host}/news?user=${encodeURIComponent(userId)}`);
    socket.onmessage = ({ data }) => {
      const news: News & { now: number } = JSON.parse(data);
      clockOffset = news.now - Date.now();
      hear(news);
    };
    socket.onclose = () => {
      lost();
      retry = window.setTimeout(connect, RETRY_MS);
    };
  };
  connect();
  return () => {
    clearTimeout(retry);
    socket.onmessage = socket.onclose = null;
    socket.close();
  };
}

export async function ask({ me }: PageState, action: Action): Promise<ActionResult> {
  try {
    const request = { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(action) };
    return await (await fetch(`/act?user=${me.id}`, request)).json();
  } catch {
    return { error: "The practice server is not answering. Start it again with npm start." };
  }
}

export function encode(file: File): Promise<PageUpload> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () =>
      resolve({ name: file.name, base64: /;base64,([^,]*)$/.exec(String(reader.result))?.[1] ?? "" });
    reader.onerror = () => reject(new Error(`${file.name} cannot be read. Pick it again.`));
    reader.readAsDataURL(file);
  });
}
