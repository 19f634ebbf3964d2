import { Markdown } from '@storybook/addon-docs/blocks';
import type { ReactElement, ReactNode } from 'react';

/** Highlighted code with a Copy button. */
export function Code({ language = 'html', children }: { language?: string; children: string }) {
  const fence = '~'.repeat(8);
  return <agent-markdown class="snippet" text={`${fence}${language}\n${children.trim()}\n${fence}`} />;
}

/** A guide's fenced code. */
export function Fence({ children: { props } }: { children: ReactElement<{ className: string; children: string }> }) {
  return <Code language={props.className.replace('language-', '')}>{props.children}</Code>;
}

/** A line of Markdown. */
export const Inline = ({ children = '' }: { children?: string }) => (
  <Markdown options={{ forceInline: true, disableParsingRawHTML: true }}>{children}</Markdown>
);

export const Name = ({ children }: { children?: string }) =>
  children ? <code className="name">{children}</code> : null;

/** Leaves out a column that is empty throughout. */
export function Table({ label, head, rows }: { label: string; head: string[]; rows: ReactNode[][] }) {
  const columns = [...head.keys()].filter((column) => rows.some((row) => row[column]));
  return (
    <div className="reference sb-unstyled" role="group" aria-label={label} tabIndex={0}>
      <table>
        <thead>
          <tr>
            {columns.map((column) => (
              <th key={column}>{head[column]}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            <tr key={index}>
              {columns.map((column) => (
                <td key={column}>{row[column]}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
