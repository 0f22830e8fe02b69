/** Something that whoever runs the bot can put right. Its message is one sentence with the fix, shown with no trace. */
export class StartupError extends Error {}
