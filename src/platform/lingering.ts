/** The least time for which an idle thread or process waits for more work. The tests raise it, to start each only once. */
export const lingering = { ms: 0 };
