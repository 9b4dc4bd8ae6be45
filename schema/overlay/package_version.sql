-- The user's row wins.
CREATE TEMP VIEW package_version AS
  SELECT * FROM user.package_version UNION ALL
  SELECT * FROM main.package_version WHERE (package, distro, package_version) NOT IN (
    SELECT package, distro, package_version FROM user.package_version);
