-- Rows in the first format, for the key 00000000000000000000000000000001. Do not change them.
UPDATE usage SET posts = 1, leaderboard_bytes = 1011, sync_bytes = 1027;
INSERT INTO players VALUES (1, '7c3ccd10bb7ec37b46d37926ae6274267f007a34aeaf15c882a715a7f3300529', 'Nimble Otter 42');
INSERT INTO runs VALUES ('0123456789abcdef0123456789abcdef', 1, 1, 'replay=kept');
INSERT INTO entries VALUES
    (1, '2024-02-28 assisted', -61847529062399, 900, '2024-02-28', '0123456789abcdef0123456789abcdef'),
    (1, 'all assisted', -61847529062399, 900, '2024-02-28', '0123456789abcdef0123456789abcdef');
INSERT INTO tallies VALUES ('2024-02-28 assisted', 900, 1), ('all assisted', 900, 1);
-- Its last use is in the future, so that it does not expire.
INSERT INTO syncs VALUES
    ('7c3ccd10bb7ec37b46d37926ae6274267f007a34aeaf15c882a715a7f3300529', 7, 99999, '{"version":7,"data":"kept"}');
