// The CSRF token as it is now. Signing in, in any tab, replaces the one that a page came with.

export const csrfToken = () => document.cookie.match(/(?:^|; )csrftoken=([^;]*)/)?.[1] ?? "";
