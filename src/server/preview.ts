/**
 * Gives the page's preview picture a whole address, under `pageUrl`. The Open Graph protocol asks for one, and some
 * chats show no picture without it. The page is left as it is if its address is not known.
 */
export function withPreviewAt(html: string, pageUrl = ''): string {
  if (pageUrl === '') return html;
  // A URL escapes quotes and angle brackets by itself, which leaves only the ampersand.
  const picture = new URL('preview.jpg', pageUrl.replace(/\/?$/, '/')).href.replaceAll('&', '&amp;');
  return html.replace(/(?<=property="og:image" content=")[^"]*/, () => picture);
}
