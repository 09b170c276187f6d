import type { ReactNode } from 'react';
import { Table } from '../primitives/Table/Table';
import * as styles from './TokenTable.css';

interface TokenTree {
  [name: string]: string | TokenTree;
}

interface Token {
  path: string;
  /** Such as `var(--rg-space-4)`. */
  reference: string;
}

function flatten(tree: TokenTree, prefix: string): Token[] {
  return Object.entries(tree).flatMap(([name, value]) =>
    typeof value === 'string'
      ? { path: `${prefix}.${name}`, reference: value }
      : flatten(value, `${prefix}.${name}`),
  );
}

const variableOf = ({ reference }: Token): string => reference.slice('var('.length, -1);

/** Asks the browser, so the page shows what the stylesheet says in the toolbar's theme. */
function CurrentValue({ token }: { token: Token }): ReactNode {
  const fill = (element: HTMLElement | null): void => {
    if (element)
      element.textContent = getComputedStyle(element).getPropertyValue(variableOf(token));
  };
  return <code ref={fill} className={styles.code} data-token-value />;
}

interface TokenTableProps {
  /** The tokens' place in `vars`, such as `color.text`. */
  path: string;
  tokens: TokenTree;
  sample: (reference: string) => ReactNode;
}

/** Lists a branch of the token contract, so that a new token documents itself. */
export function TokenTable({ path, tokens, sample }: TokenTableProps): ReactNode {
  return (
    <Table
      label={path}
      rows={flatten(tokens, path)}
      rowKey={(token) => token.path}
      columns={[
        {
          key: 'token',
          header: 'Token',
          isRowHeader: true,
          isNoWrap: true,
          cell: (token) => token.path,
        },
        { key: 'sample', header: 'Sample', cell: (token) => sample(token.reference) },
        {
          key: 'variable',
          header: 'CSS variable',
          cell: (token) => <code className={styles.code}>{variableOf(token)}</code>,
        },
        { key: 'value', header: 'Value', cell: (token) => <CurrentValue token={token} /> },
      ]}
    />
  );
}
