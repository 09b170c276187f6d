import { homePath } from '@regulars/domain/session';
import type { ReactNode } from 'react';
import { Navigate, Route, Routes } from 'react-router-dom';
import { NotFoundPage } from '../../app/NotFoundPage';
import { useAuth } from '../../auth/use-auth';
import { LoginPage } from './LoginPage';

export function AuthArea(): ReactNode {
  const home = homePath(useAuth().session);
  if (home) return <Navigate to={home} replace />;

  return (
    <Routes>
      <Route path="login" element={<LoginPage key="store" page="store" />} />
      <Route path="dashboard" element={<LoginPage key="dashboard" page="dashboard" />} />
      <Route path="cashier" element={<LoginPage key="cashier" page="cashier" />} />
      <Route path="*" element={<NotFoundPage />} />
    </Routes>
  );
}
