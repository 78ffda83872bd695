/** What keeps other web pages, and other accounts on this computer, away from the user's files. */
import type { Handler, MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import { HTTPException } from "hono/http-exception";
import { secureHeaders } from "hono/secure-headers";

export interface Secrets {
  key: string;
  ticket: string;
}

const LOOPBACK_HOST = /^(?:127\.0\.0\.1|localhost)(?::\d+)?$/i;

/**
 * A foreign Host is a site whose name was pointed at this computer. A foreign Origin, or a request to the API that the
 * browser marks as coming from another site, is a page that tries to act for the user.
 */
export const ownPageOnly: MiddlewareHandler = (context, next) => {
  const { host = "", origin = `http://${host}`, "sec-fetch-site": site = "none" } = context.req.header();
  const isForeignCall = context.req.path.startsWith("/api/") && site !== "none" && site !== "same-origin";
  if (LOOPBACK_HOST.test(host) && origin === `http://${host}` && !isForeignCall) return next();
  throw new HTTPException(403, { message: "Elaka answers only its own page on this computer." });
};

/** The browser itself then runs no script but ours and sends nothing elsewhere. Plots bring their own style element. */
export const pagePolicy = secureHeaders({
  strictTransportSecurity: false,
  // Under `no-referrer`, some browsers send the page's own Origin as `null`.
  referrerPolicy: "same-origin",
  contentSecurityPolicy: {
    defaultSrc: ["'self'"],
    styleSrc: ["'self'", "'unsafe-inline'"],
    baseUri: ["'none'"],
    formAction: ["'none'"],
    frameAncestors: ["'none'"],
  },
});

export function sizeLimit(megabytes: number): MiddlewareHandler {
  return bodyLimit({
    maxSize: megabytes * 1e6,
    onError: (context) => context.text(`This is larger than ${megabytes} MB, which is the limit.`, 413),
  });
}

/** Every account on this computer can reach the port, so only a browser that was given the printed address is answered. */
export function keyHoldersOnly(key: string): MiddlewareHandler {
  return (context, next) => {
    if (context.req.header("Elaka-Key") === key) return next();
    throw new HTTPException(403, { message: "Open the full address that `elaka serve` printed when it last started." });
  };
}

/** Other accounts can read a program's arguments, so a browser is started with a ticket that yields the key only once. */
export function keyForTicket({ key, ticket }: Secrets): Handler {
  let isUsed = false;
  return (context) => {
    if (isUsed || context.req.query("ticket") !== ticket) return context.redirect("/");
    isUsed = true;
    return context.redirect(`/?key=${key}`);
  };
}

/** A tab outlives its server, and the next one on its port may hold another project, whose steps it must not undo. */
export function sameProjectOnly(folder: string): MiddlewareHandler {
  const own = encodeURIComponent(folder);
  return (context, next) => {
    if ((context.req.header("Elaka-Project") || own) === own) return next();
    const message = "Elaka now runs on another folder than this tab shows. Reload the page to open that one.";
    throw new HTTPException(409, { message });
  };
}
