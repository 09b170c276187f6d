import { SearchField } from '@regulars/ui';
import { useState, type ReactNode } from 'react';

export default function Example(): ReactNode {
  const [search, setSearch] = useState('');
  return <SearchField label="Search customers" value={search} onChange={setSearch} />;
}
