package dev.rollbook.members;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.webauthn4j.WebAuthnManager;
import com.webauthn4j.converter.AttestedCredentialDataConverter;
import com.webauthn4j.converter.util.ObjectConverter;
import com.webauthn4j.credential.CredentialRecordImpl;
import com.webauthn4j.data.AuthenticationData;
import com.webauthn4j.data.AuthenticationParameters;
import com.webauthn4j.data.RegistrationData;
import com.webauthn4j.data.RegistrationParameters;
import com.webauthn4j.data.attestation.authenticator.AttestedCredentialData;
import com.webauthn4j.data.client.CollectedClientData;
import com.webauthn4j.data.client.Origin;
import com.webauthn4j.server.ServerProperty;
import dev.rollbook.engine.Rejection;
import dev.rollbook.engine.Sha256;
import dev.rollbook.play.commands.Players;
import dev.rollbook.play.commands.Preferences;
import dev.rollbook.record.journal.Player;
import dev.rollbook.record.journal.Seed;
import dev.rollbook.record.store.Store;
import dev.rollbook.record.store.Transaction;
import java.net.URI;
import java.security.MessageDigest;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/**
 * Passkeys, each kept as a token, so that it is listed, revoked and erased as one. The server keeps no session: a
 * challenge is a time and this store's mark on it, and a passkey answers only one that is later than its last.
 */
@Component
public final class Passkeys {
    private static final String MARKING_KEY = "passkey-challenges";
    private static final Duration CHALLENGE_LIFE = Duration.ofMinutes(10);

    /** Loaded on first use, so that the shell starts without it. */
    private static final class WebAuthn {
        static final ObjectConverter JSON = new ObjectConverter();
        static final WebAuthnManager MANAGER = WebAuthnManager.createNonStrictWebAuthnManager(JSON);
        static final AttestedCredentialDataConverter KEYS = new AttestedCredentialDataConverter(JSON);
    }

    private final Store store;
    private final Preferences preferences;
    private final Clock clock;

    Passkeys(Store store, Preferences preferences, Clock clock) {
        this.store = store;
        this.preferences = preferences;
        this.clock = clock;
    }

    public String challenge() {
        String key = preferences.getOrSet(MARKING_KEY, () -> Seed.random().value());
        return challenge(key, Long.toString(clock.millis()));
    }

    /** {@code credential} is the browser's JSON, and {@code site} the origin of its page. Adding one again changes nothing. */
    public Token add(Token held, Player player, URI site, String credential) {
        Actor actor = Tokens.lasting(held);
        RegistrationData made = accepted(() -> WebAuthn.MANAGER.parseRegistrationResponseJSON(credential));
        return store.write(tx -> {
            Players.lock(tx);
            Instant asked = askedAt(tx, made.getCollectedClientData());
            accepted(() -> WebAuthn.MANAGER.verify(
                    made, new RegistrationParameters(server(site, made.getCollectedClientData()), null, true)));
            AttestedCredentialData key = requireNonNull(requireNonNull(made.getAttestationObject())
                    .getAuthenticatorData()
                    .getAttestedCredentialData());
            String name = nameOf(key.getCredentialId());
            Token passkey = Tokens.rows(tx).findByHash(Sha256.of(name)).orElseGet(() -> {
                Token added = Mint.addWayIn(tx, actor, Token.Kind.PASSKEY, player, null, name);
                added.publicKey = Base64.getEncoder().encodeToString(WebAuthn.KEYS.convert(key));
                added.usedAt = asked;
                return tx.save(added);
            });
            if (!player.id().equals(passkey.playerId)) {
                throw new Rejection("passkey.refused");
            }
            return passkey;
        });
    }

    public Tokens.Issued signIn(URI site, String credential, @Nullable String retry) {
        AuthenticationData answer = accepted(() -> WebAuthn.MANAGER.parseAuthenticationResponseJSON(credential));
        return store.write(tx -> Mint.again(tx, retry).orElseGet(() -> {
            Players.lock(tx);
            Token passkey = Optional.ofNullable(answer.getCredentialId())
                    .flatMap(id -> Tokens.rows(tx).findByHash(Sha256.of(nameOf(id))))
                    .filter(token -> token.isActive(tx.now()))
                    .orElseThrow(() -> new Rejection("passkey.unknown"));
            Instant asked = askedAt(tx, answer.getCollectedClientData());
            if (!asked.isAfter(requireNonNull(passkey.usedAt))) {
                throw new Rejection("passkey.refused");
            }
            AttestedCredentialData key =
                    WebAuthn.KEYS.convert(Base64.getDecoder().decode(passkey.publicKey));
            // A passkey that is synced between devices counts no signatures, so no count is kept.
            var known = new CredentialRecordImpl(null, null, null, null, 0, key, null, null, null, null);
            accepted(() -> WebAuthn.MANAGER.verify(
                    answer,
                    new AuthenticationParameters(server(site, answer.getCollectedClientData()), known, null, true)));
            passkey.usedAt = asked;
            return Tokens.admitDevice(tx, tx.save(passkey), retry);
        }));
    }

    /** The library refuses a stranger's JSON with whichever exception it meets first. */
    private static <T> T accepted(Supplier<T> check) {
        try {
            return check.get();
        } catch (RuntimeException e) {
            throw new Rejection("passkey.refused");
        }
    }

    private static String challenge(String key, String time) {
        return time + "." + Sha256.ofFields(List.of(time, key));
    }

    /** When the challenge that was answered was made. Refuses one that is old, or not this store's. */
    private static Instant askedAt(Transaction tx, @Nullable CollectedClientData client) {
        byte[] given = client == null ? new byte[0] : client.getChallenge().getValue();
        String time = new String(given, UTF_8).replaceFirst("(?s)\\..*", "");
        return Preferences.get(tx, MARKING_KEY)
                .filter(key -> MessageDigest.isEqual(given, challenge(key, time).getBytes(UTF_8)))
                .map(key -> Instant.ofEpochMilli(Long.parseLong(time)))
                .filter(asked -> asked.plus(CHALLENGE_LIFE).isAfter(tx.now()))
                .orElseThrow(() -> new Rejection("passkey.refused"));
    }

    /** The challenge has been checked by {@link #askedAt}. */
    private static ServerProperty server(URI site, @Nullable CollectedClientData client) {
        return ServerProperty.builder()
                .origin(new Origin(site.toString()))
                .rpId(site.getHost())
                .challenge(requireNonNull(client).getChallenge())
                .build();
    }

    private static String nameOf(byte[] credentialId) {
        return "passkey " + HexFormat.of().formatHex(credentialId);
    }
}
