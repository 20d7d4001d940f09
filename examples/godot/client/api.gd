# Sends requests to a Turnwright server. Each gets an Answer, whatever goes wrong.
extends Node

const PREFIX := "/api/v1/forest"
const TIMEOUT_SECONDS := 10
const HIGHEST_PORT := 65535


class Answer:
	var data  # The parsed body, if all went well.
	var problem := {}  # Otherwise what to tell the player, in both languages.
	var code := ""  # The server's own code, if it refused.


# `wanted` is a field that the answer, or each of its entries, must have. A body makes it a POST.
func ask(server: String, path: String, wanted: String, token := "", body = null) -> Answer:
	var address := _parse(server)
	if address.empty():
		yield(get_tree(), "idle_frame")  # Callers wait for this function, so it must yield.
		return _failure("bad_address", server)

	var headers := ["Content-Type: application/json"]
	if token:
		headers.append("Authorization: Bearer " + token)
	if address.owner:
		headers.append("X-Owner-Token: " + address.owner)
	var http := HTTPRequest.new()
	http.timeout = TIMEOUT_SECONDS
	http.max_redirects = 0
	http.download_chunk_size = 1 << 20  # It reads one chunk a frame.
	add_child(http)
	var method := HTTPClient.METHOD_GET if body == null else HTTPClient.METHOD_POST
	var text := "" if body == null else to_json(body)
	# A request that cannot begin is also reported through the signal.
	# warning-ignore:return_value_discarded
	http.request(address.origin + PREFIX + path, headers, true, method, text)
	var reply: Array = yield(http, "request_completed")
	http.queue_free()
	if reply[0] != HTTPRequest.RESULT_SUCCESS:
		return _failure("no_answer", address.origin)
	return _read(reply[3].get_string_from_utf8(), wanted, address.origin)


# The owner's link, which a server that is open to a network prints, is an address too.
static func _parse(server: String) -> Dictionary:
	var link := server.split("#owner=")
	var scheme := "https://" if server.begins_with("https://") else "http://"
	var place := link[0].trim_prefix(scheme).trim_suffix("/").split(":")
	var is_host := place[0] != "" and place[0].http_escape() == place[0]
	var port := place[1] if place.size() > 1 else "80"
	var is_port := port.length() <= 5 and port.is_valid_integer() and int(port) > 0
	if not is_host or not is_port or int(port) > HIGHEST_PORT or place.size() > 2:
		return {}
	return {"origin": scheme + place.join(":"), "owner": link[1] if link.size() > 1 else ""}


static func _read(text: String, wanted: String, origin: String) -> Answer:
	var data = parse_json(text) if text and validate_json(text) == "" else null
	var answer := Answer.new()
	if _has(data.front() if data is Array and data else data, wanted):
		answer.data = data
	elif _has(data, "error") and _has(data.error, "code") and _has(data.error.get("message"), "zh"):
		answer.code = data.error.code
		answer.problem = data.error.message
	else:
		return _failure("not_turnwright", origin)
	return answer


static func _has(data, field: String) -> bool:
	return data is Dictionary and data.has(field)


static func _failure(phrase: String, address: String) -> Answer:
	var answer := Answer.new()
	answer.problem = Words.in_both(phrase, [address])
	return answer
