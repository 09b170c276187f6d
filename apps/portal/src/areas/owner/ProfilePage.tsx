import {
  changePassword,
  getMe,
  listConnections,
  listRegisters,
  testConnection,
} from '@regulars/domain/contract';
import { ProfileScreen, type ProfileScreenProps } from '@regulars/ui/owner';
import type { ReactNode } from 'react';
import { api } from '../../api/api';
import { submit } from '../../api/submit';
import { useQuery, useRefresh } from '../../api/use-query';
import { useServer } from '../../api/use-server';
import { useMe } from '../../auth/use-me';
import { useNow } from '../../hooks/use-now';
import { useRegisters } from './use-registers';

const PASSWORD_FIELDS = { fields: ['currentPassword', 'newPassword'] } as const;

export function ProfilePage(): ReactNode {
  const { isRegulars } = useServer();
  const me = useMe();
  const connections = useQuery(listConnections, isRegulars ? {} : null);

  const isOwner = me.data?.grant !== 'manager' && me.data?.grant !== 'viewer';
  const registers = useRegisters(isOwner);
  const refresh = useRefresh();
  const { state } = connections;

  const additions: Partial<ProfileScreenProps> = {
    onChangePassword: (body) =>
      submit(() => api.call(changePassword, { body }), {
        routes: PASSWORD_FIELDS,
      }),
    registers,
    developersHref: isOwner ? '/owner/developers' : undefined,
    connections: {
      connections:
        state.status === 'ready'
          ? { ...state, data: state.data.filter(({ service }) => service !== 'clover') }
          : state,
      onTest: (service) =>
        submit(() => api.call(testConnection, { params: { service } }).then(connections.refresh)),
    },
  };

  return (
    <ProfileScreen
      {...(isRegulars && additions)}
      me={me.state}
      now={useNow()}
      onRetry={() => void refresh(getMe, listConnections, listRegisters)}
    />
  );
}
