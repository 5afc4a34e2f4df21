/** The sign-in page, which leads back to `next`. */
export function signInPath(next: string): string {
  return next === "/" ? "/sign-in" : `/sign-in?${new URLSearchParams({ next })}`;
}

/** Anyone can write a `next` into a link, so whatever leads off this origin becomes `/`. */
export function returnPath(next: string | null | undefined): string {
  const base = "http://host.invalid";
  const url = URL.parse(next ?? "/", base);
  return url?.origin === base && /^\/(?!\/)/.test(url.pathname) ? url.pathname + url.search : "/";
}
