import { pageCount, pageWindow } from '@regulars/domain/pagination';
import { clsx } from 'clsx';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactNode, Ref } from 'react';
import { paginationMessages } from '../../messages/en/pagination';
import { useMessages } from '../../messages/use-messages';
import { dataAttributes, type RootProps } from '../../theme/root-props';
import * as styles from './Pagination.css';

export interface PaginationProps extends RootProps {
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
  ref?: Ref<HTMLElement>;
}

/** Moves through the pages of a list. Renders nothing while everything fits on one page. */
export function Pagination(props: PaginationProps): ReactNode {
  const texts = useMessages(paginationMessages);
  const { pageSize, total, onChange, hasSummary = false, label, className, ref } = props;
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
    <nav
      {...dataAttributes(props)}
      style={props.style}
      ref={ref}
      aria-label={label ?? texts.label}
      className={clsx(styles.root, className)}
    >
      {hasSummary && (
        <p className={styles.summary}>
          {texts.summary({
            first: (page - 1) * pageSize + 1,
            last: Math.min(page * pageSize, total),
            total,
          })}
        </p>
      )}
      <div className={styles.controls}>
        {step(
          page - 1,
          <>
            <ChevronLeft aria-hidden size="1.2em" />
            {texts.previous}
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
                  aria-label={texts.page({ page: item })}
                  aria-current={item === page ? 'page' : undefined}
                  onClick={() => onChange(item)}
                >
                  {item}
                </button>
              </li>
            ),
          )}
        </ol>
        <p className={styles.position}>{texts.position({ page, count })}</p>
        {step(
          page + 1,
          <>
            {texts.next}
            <ChevronRight aria-hidden size="1.2em" />
          </>,
        )}
      </div>
    </nav>
  );
}
