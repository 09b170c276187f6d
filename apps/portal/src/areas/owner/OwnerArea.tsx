import type { ReactNode } from 'react';
import { Navigate, Route, Routes } from 'react-router-dom';
import { lazyPage } from '../../app/lazy-page';
import { NotFoundPage } from '../../app/NotFoundPage';
import { OwnerShell } from './OwnerShell';
import { RequireRegulars } from './RequireRegulars';

const CustomersPage = lazyPage(() => import('./customers/CustomersPage'), 'CustomersPage');
const CustomerPage = lazyPage(() => import('./customers/CustomerPage'), 'CustomerPage');
const ImportPage = lazyPage(() => import('./customers/ImportPage'), 'ImportPage');
const SmsPage = lazyPage(() => import('./sms/SmsPage'), 'SmsPage');

export function OwnerArea(): ReactNode {
  return (
    <Routes>
      <Route index element={<Navigate to="dashboard" replace />} />
      <Route element={<OwnerShell />}>
        <Route path="sms" element={<RequireRegulars title="SMS Management" />}>
          <Route index element={<SmsPage />} />
        </Route>
        <Route path="manage-customers" element={<RequireRegulars title="Manage Customers" />}>
          <Route index element={<CustomersPage />} />
          <Route path="import" element={<ImportPage />} />
          <Route path=":id" element={<CustomerPage />} />
        </Route>
      </Route>
      <Route path="*" element={<NotFoundPage />} />
    </Routes>
  );
}
