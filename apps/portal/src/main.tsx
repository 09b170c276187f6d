import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './app/App';
import { sendUnsentLogouts } from './auth/revoke-token';

const root = document.getElementById('root');
if (!root) throw new Error('The page has no #root element');

sendUnsentLogouts();
createRoot(root).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
