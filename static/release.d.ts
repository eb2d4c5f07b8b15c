/** Written at the top of sw.js by the build. */
declare const RELEASE: { version: string; files: Record<string, string> };
