// A page of its own, without the staff's router, sessions or screens, so that a phone loads little.
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { MemberArea } from './MemberArea';

const root = document.getElementById('root');
if (!root) throw new Error('The page has no #root element');

createRoot(root).render(
  <StrictMode>
    <MemberArea />
  </StrictMode>,
);
