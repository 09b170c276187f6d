import { pageCount, pageWindow } from '@regulars/domain/pagination';
import { clsx } from 'clsx';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactNode, Ref } from 'react';
import * as styles from './Pagination.css';

export interface PaginationProps {
  /** The current page, counted from 1. */
  page: number;
  /** Items on one page. */
  pageSize: number;
  /** How many items there are on all pages together. */
  total: number;
  /** Called with the page to show. */
  onChange: (page: number) => void;
  /** Adds "Showing X to Y of Z results" where there is room. */
  hasSummary?: boolean;
  /** Tells two pagers on one page apart. Defaults to "Pagination". */
  label?: string;
  className?: string;
  ref?: Ref<HTMLElement>;
}

const figure = (value: number): string => value.toLocaleString('en-US');

/** Moves through the pages of a list. Renders nothing while everything fits on one page. */
export function Pagination(props: PaginationProps): ReactNode {
  const {
    pageSize,
    total,
    onChange,
    hasSummary = false,
    label = 'Pagination',
    className,
    ref,
  } = props;
  const count = pageCount(total, pageSize);
  const page = Math.min(props.page, count);
  if (count === 1) return null;

  // Not `disabled`, which would drop the focus on reaching the first or last page.
  const step = (target: number, children: ReactNode): ReactNode => {
    const isPossible = target >= 1 && target <= count;
    return (
      <button
        type="button"
        className={styles.button}
        aria-disabled={!isPossible}
        onClick={isPossible ? () => onChange(target) : undefined}
      >
        {children}
      </button>
    );
  };

  return (
    <nav ref={ref} aria-label={label} className={clsx(styles.root, className)}>
      {hasSummary && (
        <p className={styles.summary}>
          {`Showing ${figure((page - 1) * pageSize + 1)} to ${figure(Math.min(page * pageSize, total))} of ${figure(total)} results`}
        </p>
      )}
      <div className={styles.controls}>
        {step(
          page - 1,
          <>
            <ChevronLeft aria-hidden size="1.2em" />
            Previous
          </>,
        )}
        <ol className={styles.pages}>
          {pageWindow(page, count).map((item, index) =>
            item === 'ellipsis' ? (
              <li key={`ellipsis-${index}`} aria-hidden className={styles.slot}>
                …
              </li>
            ) : (
              <li key={item}>
                <button
                  type="button"
                  className={styles.button}
                  aria-label={`Page ${item}`}
                  aria-current={item === page ? 'page' : undefined}
                  onClick={() => onChange(item)}
                >
                  {item}
                </button>
              </li>
            ),
          )}
        </ol>
        <p className={styles.position}>{`Page ${figure(page)} of ${figure(count)}`}</p>
        {step(
          page + 1,
          <>
            Next
            <ChevronRight aria-hidden size="1.2em" />
          </>,
        )}
      </div>
    </nav>
  );
}
