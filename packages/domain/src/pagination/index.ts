export {
  MAX_PAGE_LIMIT,
  pageCount,
  pageOfPosition,
  pageRange,
  pageWindow,
  slicePage,
  type Page,
  type PageRange,
} from './pagination';
