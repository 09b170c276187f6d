import type { ReactNode } from 'react';
import { Navigate, Route, Routes } from 'react-router-dom';
import { NotFoundPage } from '../../app/NotFoundPage';
import { OwnerShell } from './OwnerShell';
import { RequireRegulars } from './RequireRegulars';

export function OwnerArea(): ReactNode {
  return (
    <Routes>
      <Route index element={<Navigate to="dashboard" replace />} />
      <Route element={<OwnerShell />}>
        <Route path="sms" element={<RequireRegulars title="SMS Management" />}></Route>
        <Route
          path="manage-customers"
          element={<RequireRegulars title="Manage Customers" />}
        ></Route>
      </Route>
      <Route path="*" element={<NotFoundPage />} />
    </Routes>
  );
}
