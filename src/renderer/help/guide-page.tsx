import { useRef, useEffect } from 'react';
import Markdown, { type Components } from 'react-markdown';
import rehypeSlug from 'rehype-slug';
import remarkGfm from 'remark-gfm';
import { act } from '../engine/requests.ts';
import { guideText } from './guides.ts';

/** `address` is a page's file, and perhaps one of its headings: "window.md#keys". */
export default function GuidePage({
  address,
  onOpen,
}: {
  address: string;
  onOpen: (address: string) => void;
}) {
  const [file, heading] = address.split('#') as [string, string?];
  const page = useRef<HTMLElement>(null);
  // With the focus, the page keys scroll it.
  useEffect(() => {
    page.current!.focus();
    page.current!.querySelector(`[id="${heading}"]`)?.scrollIntoView();
  }, [heading]);
  function link(href: string): (() => void) | undefined {
    if (/^https?:/.test(href)) return () => act('openLink', href);
    const whole = href.startsWith('#') ? file + href : href;
    return guideText(whole.split('#')[0]!) ? () => onOpen(whole) : undefined;
  }
  const components: Components = {
    a: ({ href = '', children }) => {
      const open = link(href);
      return open ? (
        <a href={href} onClick={(event) => (event.preventDefault(), open())}>
          {children}
        </a>
      ) : (
        children
      );
    },
  };
  return (
    <article ref={page} className="guide" aria-label="Guide" tabIndex={-1}>
      <Markdown
        remarkPlugins={[remarkGfm]}
        rehypePlugins={[rehypeSlug]}
        disallowedElements={['img']}
        components={components}
      >
        {guideText(file)}
      </Markdown>
    </article>
  );
}
